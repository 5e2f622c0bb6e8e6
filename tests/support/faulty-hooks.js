// Shaders that must be refused, each with what `onError` then hears. Every engine runs these.
const color = (body, head = '') => ({ flakeColor: `${head}vec4 flakeColor(Flake flake, vec4 color) {\n${body}\n}\n` });

export const FAULTY = [
  [color('  color.r = 1.0;\n  return colr;'), "flakeColor:3: 'colr' : undeclared identifier"],
  [
    color('  return colr;', '\uFEFF#version 300 es\r\n/* über\r\n   two lines */\r\n'),
    "flakeColor:5: 'colr' : undeclared identifier",
  ],
  [color('  return color;', '#define\n'), "flakeColor:1: 'end of line' : unexpected token"],
  [color('  return k;', 'uniform Block { vec4 k; };\n'), 'flakeColor: uniforms cannot be in a block'],
  [
    color('  // \u2212 ñ 눈\n  return 1.0 \u2212 color;'),
    "flakeColor:3: '\u2212' (U+2212) is allowed only in a comment; did you mean '-'?",
  ],
  [
    color('  float año = 1.0;\n  return\u200b color;'),
    "flakeColor:2: 'ñ' (U+00F1) is allowed only in a comment\n" +
      'flakeColor:3: an invisible character (U+200B) is allowed only in a comment',
  ],
  [color('  return color * K;', '#define K 2.0😀\n'), "flakeColor:1: '😀' (U+1F600) is allowed only in a comment"],
  [
    color('  return SUM(color,\n    color) + colr;', '#if 0\nañ\n#endif\n#define SUM(a, b) \\\n  a + b\n'),
    "flakeColor:8: 'colr' : undeclared identifier",
  ],
  [
    color('  return color;', '#if UNKNOWN\n#endif\n'),
    "flakeColor:1: 'UNKNOWN' : unexpected token after conditional expression",
  ],
  [color('  return color * TAU;'), "flakeColor:2: 'TAU' : undeclared identifier"],
  [
    color('  return random(1);', 'vec4 random() { return vec4(1.0); }\n'),
    "flakeColor:3: 'random' : no matching overloaded function found",
  ],
  [
    color('  if (flake.nearness > 0.5) {\n    color.r = 0.0;\n  return color;'),
    "flakeColor:2: '{' : this brace is never closed",
  ],
  [color('  /* dim\n  return color;'), "flakeColor:2: '/*' : this comment is never closed"],
  [
    { flakeColor: `${color('  return color;').flakeColor}\nfloat unfinished\n` },
    'flakeColor:5: the code ends too soon',
  ],
  [
    color('  return u_all[0];', 'uniform vec4 u_all[2];\n'),
    "flakeColor: 'u_all' : a uniform must be a number, a vector or a sampler2D",
  ],
  [
    { motion: 'vec2 move(Flake f, vec2 v) { return v; }' },
    'motion: the code must define vec2 motion(Flake flake, vec2 velocity)',
  ],
  [
    { motion: 'vec3 motion(Flake f, vec2 v) { return v.xyy; }' },
    'motion: the code must define vec2 motion(Flake flake, vec2 velocity)',
  ],
  [
    {
      motion: '\nvec2 motion(Flake f, vec2 v) { return w; }',
      pileColor: 'vec4 pileColor(vec2 p, vec3 n, vec4 c) { return c }',
    },
    "motion:2: 'w' : undeclared identifier\npileColor:1: '}' : syntax error",
  ],
];
