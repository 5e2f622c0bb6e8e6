import type { Lighting } from '../gpu/uniforms.ts';
import { parsePlainColor } from '../settings/color.ts';
import type { Settings } from '../settings/settings.ts';

const WARM_BULB = '#ffc680';
/** The sun stands a little in front of the scenery, or the faces of piles would all be in shadow. */
const TOWARDS_VIEWER = 0.53;
const ACROSS = Math.sqrt(1 - TOWARDS_VIEWER ** 2);

/** The settings that light the snow, as numbers. They have been checked. */
export function lightingOf({ sun, shade, lights }: Settings): Lighting {
  const angle = (sun.angle * Math.PI) / 180;
  const lamps = lights.map(({ x, y, radius, color = WARM_BULB, intensity = 1 }) => {
    const [red, green, blue, alpha] = parsePlainColor('lights', color);
    // One that has shrunk to nothing is dark, and nothing may be divided by its radius.
    const strength = radius > 0 ? alpha * intensity : 0;
    return { x, y, radius: Math.max(radius, 0.5), color: [red, green, blue].map((channel) => channel * strength) };
  });
  return {
    sun: [ACROSS * Math.sin(angle), -ACROSS * Math.cos(angle), TOWARDS_VIEWER],
    sunlight: parsePlainColor('sun', sun.color).slice(0, 3),
    shade: parsePlainColor('shade', shade).slice(0, 3),
    lamps,
  };
}
