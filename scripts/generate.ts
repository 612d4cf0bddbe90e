/** Writes the files that follow from the rules, the word list and the parser. With `--check`, writes nothing and fails if one is stale. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { SCHEMA_FILE } from '../src/cli/find-config.ts';
import { jsonSchemaText } from '../src/config/json-schema.ts';
import { rules } from '../src/index.ts';
import { diagramsPage } from './diagrams.ts';
import { englishModule } from './grammar-english.ts';
import { rulesPage } from './rules-page.ts';

const files = {
  'grammar/english.ts': englishModule(),
  'grammar/diagrams.html': diagramsPage(),
  'docs/rules.md': rulesPage(rules),
  [SCHEMA_FILE]: jsonSchemaText(rules.map(({ id }) => id)),
};

for (const [path, text] of Object.entries(files)) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} is stale. Run: npm run generate`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, text);
  }
}
