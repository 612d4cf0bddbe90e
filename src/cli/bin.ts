#!/usr/bin/env node
/** Built as dist/cli.js. From source, run main.ts. */
import { join } from 'node:path';
import { start } from './loader.ts';

start(join(__dirname, 'chunks'));
