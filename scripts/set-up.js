// Installs and builds whatever is missing or stale.
import { buildIfStale } from './dist.js';
import { installIfStale, isNewEnough } from './packages.js';
import { giveUp } from './say.js';

if (!isNewEnough(process.versions.node)) giveUp('oldNode');

installIfStale();
buildIfStale();
