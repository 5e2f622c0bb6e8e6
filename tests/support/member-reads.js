// Asks the type checker where the library reads a member straight off a node that may be a form or a document.
import { join, relative } from 'node:path';
import * as is from 'typescript/ast/is';
import { API } from 'typescript/sync';
import { ROOT } from '../../scripts/system.js';

const MAY_BE_SHADOWED = /^(EventTarget|Node|ParentNode|ChildNode|Element|HTMLElement|Document)$/;

/** What a member is read from. A cast does not change what that may be. */
function ownerOf(node) {
  if (is.isObjectBindingPattern(node)) return node.parent.initializer ? uncast(node.parent.initializer) : node;
  if (is.isPropertyAccessExpression(node) || is.isElementAccessExpression(node)) return uncast(node.expression);
}

const uncast = (node) =>
  is.isParenthesizedExpression(node) || is.isAsExpression(node) ? uncast(node.expression) : node;

function nodesIn(node, found = []) {
  found.push(node);
  node.forEachChild((child) => void nodesIn(child, found));
  return found;
}

const namesOf = (type) => (type.isUnionType() ? type.getTypes().flatMap(namesOf) : [type.getSymbol()?.name]);

/** Each as `file: code`, in the files whose paths match. */
export function shadowableReads(pattern) {
  const api = new API({ cwd: ROOT });
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [join(ROOT, 'tsconfig.json')] }).getProjects();
    const files = program.getSourceFileNames().map((path) => relative(ROOT, path));
    return files
      .filter((file) => pattern.test(file))
      .flatMap((file) => {
        const reads = nodesIn(program.getSourceFile(join(ROOT, file))).filter(ownerOf);
        const types = checker.getTypeAtLocation(reads.map(ownerOf));
        return reads
          .filter((_, i) => namesOf(types[i]).some((name) => MAY_BE_SHADOWED.test(name)))
          .map((node) => `${file}: ${node.getText()}`);
      });
  } finally {
    api.close();
  }
}
