// The browser's part of Delete my data.

import { discardAll } from "./storage.js";

discardAll();
