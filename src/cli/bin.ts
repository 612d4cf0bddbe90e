#!/usr/bin/env node
/** Built as dist/cli.js. From source, run main.ts. */
import { join } from 'node:path';
import { start } from './loader.ts';
import { tuneV8 } from './v8-flags.ts';

tuneV8();
start(join(__dirname, 'chunks'));
