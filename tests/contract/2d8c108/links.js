// Links to the demo that people have kept, and the settings that each must give. Between them they open every scene.

export const LINKS = {
  'a copied link, with every setting': {
    scene: 'text',
    query:
      '?v=1&scene=text&seed=2512&autoplay=false&count=300&adaptive=false&size=2,18&speed=20,90&sway=8,3.5&wind=-25' +
      '&gusts=0.6&color=%23ffeecc&opacity=0.8&sprites=stars&maxDepth=18&growth=2&melt=0.1&scatter=5&cover=0.5' +
      '&ground=true&pointer=false&pixelRatio=1&reducedMotion=ignore#text=No%C3%ABl+%26+%3Cb%3E',
    text: 'Noël & <b>',
    hasSprites: true,
    settings: {
      count: 300,
      adaptive: false,
      size: [2, 18],
      speed: [20, 90],
      sway: { amplitude: 8, period: 3.5 },
      wind: -25,
      gusts: 0.6,
      color: '#ffeecc',
      opacity: 0.8,
      maxDepth: 18,
      growth: 2,
      melt: 0.1,
      scatter: 5,
      cover: 0.5,
      ground: true,
      pointer: false,
      pixelRatio: 1,
      reducedMotion: 'ignore',
    },
  },
  'loose names, quotes and units': {
    scene: 'blizzard',
    query:
      '?SCENE=Blizzard&Auto-Play=no&seed=4,294,967,295&WIND=" 20px "&max-depth=8px&opacity=50%&count=1.1k&ground' +
      "&size=[2px, 6px]&speed=20px/s 60px/s&sway=8px,500ms&pixel_ratio=0.5x&Reduced-Motion='IGNORE'&adaptive=off" +
      '&sprites=Hearts&utm_source=mail&fbclid=1&color=#fc0&gusts=25%',
    hasSprites: true,
    settings: {
      wind: 20,
      maxDepth: 8,
      opacity: 0.5,
      count: 1100,
      ground: true,
      size: [2, 6],
      speed: [20, 60],
      sway: { amplitude: 8, period: 0.5 },
      pixelRatio: 0.5,
      reducedMotion: 'ignore',
      adaptive: false,
      color: '#fc0',
      gusts: 0.25,
    },
  },
  'settings in the fragment': {
    scene: 'picture',
    query: '?scene=picture#autoplay=0&count=0.0005m&color=ffcc00&pointer=yes&ground=0&growth=1.5e0&sprites=crystals',
    hasSprites: false,
    settings: { count: 500, color: '#ffcc00', pointer: true, ground: false, growth: 1.5 },
  },
  'no scene, and words for values': {
    scene: 'tree',
    query: '?autoplay=off&count=AUTO&pixelRatio=auto&color=lightblue&adaptive=on&pointer=1&wind=%2B.5&cover=100%25',
    settings: {
      count: 'auto',
      pixelRatio: 'auto',
      color: 'lightblue',
      adaptive: true,
      pointer: true,
      wind: 0.5,
      cover: 1,
    },
  },
  'a part that cannot be read': {
    scene: 'geometry',
    query: '?scene=geometry&autoplay=false&gusts=banana&count=1,000&wind=33',
    names: /gusts/,
    settings: { count: 1000, wind: 33 },
  },
};

/** Two strokes, a curve and a polygon, and none. */
export const DRAWING = 'cbUc4gAeckscA.pecgAhkgAgAjI.2';
export const NO_DRAWING = '0';
