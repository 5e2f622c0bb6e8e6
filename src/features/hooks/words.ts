// The words that belong to GLSL ES 3.00 itself. Any other in a hook is the caller's own.

const KEYWORDS = `const uniform layout location centroid flat smooth break continue do for while switch case default if else in
  out inout true false invariant discard return lowp mediump highp precision struct float int uint void bool`;

const DIRECTIVES = 'define undef ifdef ifndef elif endif defined error pragma line';

const FUNCTIONS = `radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 sqrt
  inversesqrt abs sign floor trunc round roundEven ceil fract mod modf min max clamp mix step smoothstep isnan isinf
  floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat packSnorm2x16 unpackSnorm2x16 packUnorm2x16 unpackUnorm2x16
  packHalf2x16 unpackHalf2x16 length distance dot cross normalize faceforward reflect refract matrixCompMult outerProduct
  transpose determinant inverse lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual any all not dFdx dFdy fwidth
  textureSize texture textureProj textureLod textureOffset texelFetch texelFetchOffset textureProjOffset textureLodOffset
  textureProjLod textureProjLodOffset textureGrad textureGradOffset textureProjGrad textureProjGradOffset`;

const WORDS = new Set([KEYWORDS, DIRECTIVES, FUNCTIONS].join(' ').split(/\s+/));
/** Numbers, the implementation's names, and the types of vectors, matrices and samplers. */
const FAMILIES = /^(?:\d|gl_|GL_|__)|^(?:[iub]?vec[234]|mat[234](?:x[234])?|[iu]?sampler(?:2D|3D|Cube)\w*)$/;

export const isGlslWord = (word: string) => WORDS.has(word) || FAMILIES.test(word);
