/** The document readers, built as a script of their own. They are most of the page's weight, and wait until needed. */
import { open } from '../intake/index.ts';

declare global {
  var openDocument: typeof open | undefined;
}

globalThis.openDocument = open;
