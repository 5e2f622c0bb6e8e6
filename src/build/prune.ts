// Drops the parts of the dependencies that nothing here reaches, but that a bundler cannot prove dead.
import type { Plugin } from 'vite';

/** twgl fills its tables as it loads. These serve its attribute, texture and framebuffer helpers. */
const OTHER_TABLES = /^\{\n[\s\S]*?^\}|^(attrTypeMap|attachmentsByFormat|renderbufferFormats)\[.*/gm;
/** For uniforms that are arrays or structs, and for uniform blocks. */
const OTHER_USES = /^ +addSetterToUniformTree\(.*|\b(Type|size|rows|cols|arraySetter): +\w+,(?=.*\};$)/gm;
/** For textures that come with a sampler object, and for the default texture. */
const SAMPLER_PAIRS = /isWebGL2\(gl\)(?= \? function\(textureOrPair)|new Uint8Array\(\[128,.*\)/g;
/** No uniform is an array or a built-in, and each has a known type. */
const NEVER_TRUE = /\b[\w.]*name\.endsWith\("\[0]"\)|(?<=if \()(!typeInfo|isBuiltIn\(uniformInfo\))(?=\))/g;
const UNIFORM_TYPE = /^typeMap\[(\w+)\].*/gm;

/** The types of the shaders' uniforms, by their GL names. A test holds this list to the shaders. */
export const UNIFORM_TYPES = [
  'FLOAT',
  'FLOAT_VEC2',
  'FLOAT_VEC3',
  'FLOAT_VEC4',
  'FLOAT_MAT3x2',
  'INT',
  'SAMPLER_2D',
  'SAMPLER_2D_ARRAY',
];

export function pruneDependencies(): Plugin {
  return {
    name: 'snowsettle:prune',
    transform(code, id) {
      if (id.includes('/node_modules/twgl.js/')) {
        return code
          .replace(OTHER_TABLES, '')
          .replace(OTHER_USES, '')
          .replace(SAMPLER_PAIRS, 'null')
          .replace(NEVER_TRUE, 'false')
          .replace(UNIFORM_TYPE, (row, type) => (UNIFORM_TYPES.includes(type) ? row : ''));
      }
      // gl-matrix makes a scratch vector for `forEach` as it loads.
      if (id.includes('/node_modules/gl-matrix/')) return code.replace('var forEach = ', '$&/* @__PURE__ */ ');
      // d3-array serves only to choose thresholds, and tracing gives its own.
      if (id.includes('/node_modules/d3-contour/')) return code.replace(/^import \{(.*)\} from 'd3-array';/m, 'let$1;');
    },
  };
}
