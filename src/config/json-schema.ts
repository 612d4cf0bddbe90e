import { toJsonSchema } from '@valibot/to-json-schema';
import { configSchema } from './schema.ts';

/** The text of toothcomb.schema.json, with which an editor completes and checks a config. */
export function jsonSchemaText(ruleIds: readonly string[]): string {
  // JSON Schema cannot compare one key with another, as `check` does.
  const { $schema, ...schema } = toJsonSchema(configSchema(ruleIds), { ignoreActions: ['check'] });
  return `${JSON.stringify({ $schema, title: "An event's rules for toothcomb", ...schema }, null, 2)}\n`;
}
