import { inMegabytes, LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';

/** Ends the reading of the whole file, not only of the member in hand. */
export class Overspent extends Refusal {}

/** What one file has unpacked so far, at every depth together. */
export class Budget {
  private bytes = 0;
  private members = 0;

  spendBytes(count: number): void {
    this.bytes += count;
    if (this.bytes <= LIMITS.unpackedBytes) return;
    throw new Overspent(`it unpacks to more than the limit of ${inMegabytes(LIMITS.unpackedBytes)}`);
  }

  spendMember(): void {
    if (++this.members <= LIMITS.members) return;
    throw new Overspent(`it holds more than the limit of ${LIMITS.members.toLocaleString('en-GB')} files`);
  }
}
