// Installs a wheel in Pyodide as a notebook would, and runs the Python tests: pyodide.mjs FOLDER WHEEL
// FOLDER has Pyodide in node_modules, and micropip and pytest in site.

import { basename } from "node:path";

const [folder, wheel] = process.argv.slice(2);
const { loadPyodide } = await import(`${folder}/node_modules/pyodide/pyodide.mjs`);
const pyodide = await loadPyodide({ env: { PYTHONPATH: "/work/site" } });
pyodide.mountNodeFS("/work", folder);
pyodide.mountNodeFS("/checkout", process.cwd());
process.exitCode = await pyodide.runPythonAsync(`
import importlib, os, sys
importlib.invalidate_caches()
import micropip, pytest

await micropip.install("emfs:/work/${basename(wheel)}")
os.chdir("/checkout")
sys.dont_write_bytecode = True
int(pytest.main("--quiet -rs --capture=sys -p no:faulthandler -p no:cacheprovider".split()))
`);
