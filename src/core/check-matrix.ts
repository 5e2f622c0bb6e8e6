import { mat2d } from 'gl-matrix';
import { checkNumber, refuse } from '../base/check.ts';
import { LIMITS } from '../base/limits.ts';
import type { Matrix } from './api.ts';

export function checkMatrix(given: unknown): Matrix {
  const named = given as DOMMatrixReadOnly | undefined;
  const matrix = (named?.a === undefined ? given : [named.a, named.b, named.c, named.d, named.e, named.f]) as Matrix;
  if (typeof matrix !== 'object' || matrix?.length !== 6) {
    refuse('matrix', 'six numbers, [a, b, c, d, e, f], or a DOMMatrix', given);
  }
  for (let i = 0; i < 6; i++) checkNumber('each entry of matrix', matrix[i], -LIMITS.coordinate, LIMITS.coordinate);
  if (Math.abs(mat2d.determinant(matrix)) < 1e-12) refuse('matrix', 'invertible (not singular)', matrix, RangeError);
  return matrix;
}
