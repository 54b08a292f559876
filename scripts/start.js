// `npm start`: builds the site and serves it. Arguments go to the server, as in `npm start -- --port 8000`.

import "./build.js";
import { run } from "./run.js";

run("vite", "preview", ...process.argv.slice(2));
