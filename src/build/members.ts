// Gives the private members of every class the same few names, A, B, C and so on.
import { type ESTree, parseSync, Visitor } from 'vite';
import { shortName } from './shaders.ts';

type Node = ESTree.Node;
type Edit = [node: Node, text: string];

const nameOf = (node: Node) => (node.type === 'Identifier' ? node.name : '');

function editsFor(node: ESTree.Class): Edit[] {
  const edits: Edit[] = [];
  /** Each place that names a member of `this`, and what must follow a new name there. */
  const uses: Edit[] = [];
  const privates = new Set<string>();
  const onOthers = new Set<string>();

  for (const member of node.body.body) {
    if (member.type !== 'PropertyDefinition' && member.type !== 'MethodDefinition') continue;
    if (member.accessibility === 'private') privates.add(nameOf(member.key));
    // A field with no first value reads the same whether it is declared or not.
    const isBare = member.type === 'PropertyDefinition' && !member.value;
    if (isBare && nameOf(member.key)) edits.push([member, '']);
    else uses.push([member.key, '']);
  }

  new Visitor({
    MemberExpression({ object, property, computed }) {
      if (computed) return;
      if (object.type === 'ThisExpression') uses.push([property, '']);
      else onOthers.add(nameOf(property));
    },
    VariableDeclarator({ id, init }) {
      if (id.type !== 'ObjectPattern') return;
      for (const entry of id.properties) {
        if (entry.type !== 'Property') continue;
        if (init?.type === 'ThisExpression') uses.push([entry.key, entry.shorthand ? `: ${nameOf(entry.key)}` : '']);
        else onOthers.add(nameOf(entry.key));
      }
    },
  }).visit({ type: 'Program', body: [node] } as ESTree.Program);

  // The other object might be of this class too. And `gl` is short, and packs best as the same in every class.
  const renamed = [...privates].filter((name) => !onOthers.has(name) && !['constructor', 'gl'].includes(name));
  for (const [key, tail] of uses) {
    const index = renamed.indexOf(nameOf(key));
    if (index >= 0) edits.push([key, shortName(index).toUpperCase() + tail]);
  }
  return edits;
}

export function renamePrivates(file: string, code: string): string {
  const edits: Edit[] = [];
  new Visitor({
    ClassDeclaration(node) {
      // A subclass would share the names of its parent's.
      if (!node.superClass) edits.push(...editsFor(node));
    },
  }).visit(parseSync(file, code).program);
  return edits
    .sort(([a], [b]) => b.start - a.start)
    .reduce((text, [{ start, end }, next]) => text.slice(0, start) + next + text.slice(end), code);
}
