from game.ui.table.prompt import Marks, Prompt


class Prompter:
    """What is `said` passes with the next move, and then what is `standing` shows again.

    `askings` lets a screen reader tell a second, equal answer from the first.
    """

    def __init__(self) -> None:
        self.said = self.standing = Prompt()
        self.askings = 0

    def say(self, note: str = "", marks: Marks = Marks()) -> None:  # noqa: B008 (it cannot change)
        self.said = Prompt(note, marks)
        self.askings += 1

    def forget(self) -> None:
        self.said = Prompt()

    def prompt(self) -> Prompt:
        return self.said if self.said.note else self.standing
