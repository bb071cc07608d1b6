// What only Check mode needs. The page loads it on demand: see `src/ui/check/sandbox.rs`.

import { Editor } from "./editor";
import { PythonStatus } from "./python";
import { Run } from "./run";

customElements.define("mazelab-editor", Editor);
customElements.define("mazelab-python", PythonStatus);
customElements.define("mazelab-run", Run);
