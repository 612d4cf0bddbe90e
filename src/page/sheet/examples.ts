import carthage from '../../../examples/carthage.txt';
import firstDraft from '../../../examples/first-draft.txt';
import followTheKing from '../../../examples/follow-the-king.txt';
import letter from '../../../examples/letter-from-parthia.txt';
import normans from '../../../examples/medieval/normans.txt';
import scots from '../../../examples/medieval/overreaching-scots.txt';
import hoplites from '../../../examples/wrg5/hoplites.txt';
import phalanx from '../../../examples/wrg5/patient-phalanx.txt';
import type { RulebookId } from '../../result.ts';

export const EXAMPLES: Record<RulebookId, { title: string; text: string }[]> = {
  origins: [
    { title: 'Carthaginians: a legal sheet', text: carthage },
    { title: 'Romans: the usual mistakes', text: firstDraft },
    { title: 'Persians: copying the king', text: followTheKing },
    { title: 'Parthians: a letter', text: letter },
  ],
  wrg5: [
    { title: 'Thebans: a legal sheet', text: hoplites },
    { title: 'Seleucids: a phalanx that can never charge', text: phalanx },
  ],
  medieval: [
    { title: 'Normans: a legal sheet', text: normans },
    { title: 'Scots: the usual mistakes', text: scots },
  ],
};
