// Installs and builds whatever is missing or stale.
import { buildIfStale } from './dist.js';
import { installIfStale } from './packages.js';
import { giveUp } from './say.js';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) giveUp('oldNode');

installIfStale();
buildIfStale();
