// An SVG that is drawn as an image loads nothing, so the images that it links to are written into it.
import { doc } from '../../base/native.ts';
import { fetchPicture, MOST_BYTES } from './bytes.ts';
import { loadImage, MOST_PIXELS, toDataUrl } from './image.ts';

/** Comments are matched only to be passed over. */
const LINK = /<!--.*?-->|(<(?:[\w-]+:)?image\s[^>]*?href\s*=\s*)(["'])(?!\s*(?:data:|#|\2))(.*?)\2/gs;
const MOST_LINKS = 32;

/** `missing` lists the links that could not be followed. Without an `address`, that is all of them. */
export async function inlineLinks(markup: string, address?: string): Promise<{ after: string; missing: string[] }> {
  const links = [...new Set([...markup.matchAll(LINK)].map((match) => match[3]).filter(Boolean))];
  const inlined = new Map<string, string>();
  await Promise.all(
    links.slice(0, address ? MOST_LINKS : 0).map(async (link) => {
      const url = await follow(link, address as string).catch(() => undefined);
      if (url) inlined.set(link, url);
    }),
  );
  let room = MOST_BYTES;
  const missing = new Set<string>();
  const after = markup.replace(LINK, (whole, start, _, link) => {
    if (!link) return whole;
    const url = inlined.get(link);
    room -= url?.length ?? 0;
    if (url && room > 0) return `${start}"${url}"`;
    missing.add(link);
    // Left in, it may be drawn as the icon of a broken image.
    return `${start}""`;
  });
  return { after, missing: [...missing] };
}

async function follow(link: string, address: string): Promise<string | undefined> {
  const base = new URL(address, doc.baseURI);
  const url = new URL(link.replaceAll('&amp;', '&'), base);
  // A picture may come from a stranger, so it gets to make no request of any site but its own.
  if (url.origin !== base.origin || !url.protocol.startsWith('http')) return;
  const file = await fetchPicture(url.href);
  const image = await loadImage(file);
  return image && image.naturalWidth * image.naturalHeight <= MOST_PIXELS ? toDataUrl(file) : undefined;
}
