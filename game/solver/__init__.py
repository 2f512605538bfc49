"""Search, verdicts, grading, explanations and the worker process. The solver sees every card."""
