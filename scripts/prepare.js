// npm runs this after an install in a checkout, and when Plancia is installed from a git address.
import { buildIfStale, hasBuildTools } from './dist.js';

// An install that leaves out the build tools should still succeed: `npm start` fetches them.
if (hasBuildTools()) buildIfStale();
