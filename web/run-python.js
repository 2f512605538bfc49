// For the build: runs a script in Pyodide, which sees the project as /project and a folder as /out.

import { loadPyodide } from "pyodide";

const [project, out, script] = process.argv.slice(2);
// Without the columns of every instruction, compiled code is much smaller. Lines are kept.
const env = { PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" };
const python = await loadPyodide({ env, stdLibURL: `${out}/sources.zip` });
python.mountNodeFS("/project", project);
python.mountNodeFS("/out", out);
try {
  python.runPython(python.FS.readFile(`/project/${script}`, { encoding: "utf8" }));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
