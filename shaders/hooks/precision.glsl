// Stands before a hook, and again after it in case the hook has chosen its own.
precision highp float;
precision highp int;
precision highp sampler2D;
