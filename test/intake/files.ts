import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { open } from '../../src/intake/index.ts';

export const utf8 = (text) => new TextEncoder().encode(text);
export const saved = (name) => new Uint8Array(readFileSync(new URL(`fixtures/saved/${name}`, import.meta.url)));

export async function sheetOf(name, bytes = saved(name)) {
  const { sheets, unreadable } = await open(name, bytes);
  expect(unreadable).toEqual([]);
  expect(sheets).toHaveLength(1);
  return sheets[0];
}

export async function causeOf(name, bytes = saved(name)) {
  const { sheets, unreadable } = await open(name, bytes);
  expect(sheets).toEqual([]);
  return unreadable[0].cause;
}
