/** Built as dist/worker.js, which a worker thread runs. */
import { join } from 'node:path';
import { start } from './loader.ts';

start(join(__dirname, 'chunks'), 'worker.js');
