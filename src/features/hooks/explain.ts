// Says why hooks were refused, in the lines and the names of the caller's own text.
import probe from '../../../shaders/hooks/probe.vert';
import { SIGNATURES } from '../../base/hooks.ts';
import type { GL } from '../../gpu/objects.ts';
import { compileErrors, readLog } from '../../gpu/programs/compile.ts';
import type { Hook } from '../../gpu/programs/hooks.ts';
import { findUnclosed } from '../../gpu/programs/unclosed.ts';
import { findStrayCharacters } from './characters.ts';
import { OWN_SOURCE } from './hook.ts';
import { withoutPrefixes } from './prefix.ts';

/** `log` is that of the program that failed. It has the last word only if each hook compiles alone. */
export function explain(gl: GL, hooks: readonly Hook[], failed: readonly Hook[], log: string): string {
  const faults = hooks.flatMap((hook) => faultsOf(gl, hook));
  return withoutPrefixes(faults.join('\n') || blame(failed, `${readLog(log)[0]?.message}`));
}

/** A message that quotes a name is about the hooks that have it. */
function blame(hooks: readonly Hook[], message: string): string {
  const quoted = /'(\w+)'/.exec(withoutPrefixes(message))?.[1];
  const owners = hooks.filter(({ text }) => text.split(/\W/).some((word) => word === quoted));
  return `${(owners.length > 0 ? owners : hooks).map(({ name }) => name).join(' or ')}: ${message}`;
}

function faultsOf(gl: GL, hook: Hook): string[] {
  const { name, text } = hook;
  const errors = compileErrors(gl, name === 'pileColor' ? 'frag' : 'vert', probe, { hooks: [hook] });
  if (errors.length === 0) return [];
  // Further errors on a line mostly follow from its first.
  const own = errors.filter(({ source, line }, i) => source === OWN_SOURCE && line !== errors[i - 1]?.line);
  const refused = own.map(({ line }) => line);
  const strays = findStrayCharacters(text, refused);
  const unclosed = findUnclosed(text);
  const faults = unclosed ? [unclosed] : strays.length > 0 ? strays : own;
  if (faults.length > 0) return faults.map(({ line, message }) => `${name}:${line}: ${message}`);
  const [{ source, message }] = errors;
  if (message.includes('syntax error')) return [`${name}:${text.trimEnd().split('\n').length}: the code ends too soon`];
  return [source === undefined ? `${name}: ${message}` : `${name}: the code must define ${SIGNATURES[name]}`];
}
