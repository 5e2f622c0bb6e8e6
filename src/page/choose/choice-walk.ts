import { doc, native } from '../../base/native.ts';
import { hasArea, overlap } from '../../geometry/rectangles.ts';
import type { Rectangle } from '../../geometry/shape.ts';
import { childrenNear } from '../dom/children.ts';
import { isGuest } from '../dom/guest.ts';
import { isElement, isText } from '../dom/tree.ts';
import type { Survey } from '../outline/part.ts';
import { isPicture } from '../outline/picture.ts';
import { type Appearance, appearanceOf, backdropOf } from './appearance.ts';
import { type Choice, CLEARANCE } from './choice.ts';
import { Undersides } from './headroom.ts';
import { Kinship, withKin } from './kin.ts';
import { mayBeLogo, pickLogo } from './logo.ts';
import { type Role, roleOf, type SnowyRole } from './roles.ts';

export interface ChoiceWalkParts {
  survey: Survey;
  root: Element;
  /** The page or the container, and the part of the world that is walked. */
  page: Rectangle;
  area: Rectangle;
  /** Elements that are known to hold something in the area, wherever they are themselves. */
  holders: Set<Element>;
}

/** Elements that scroll or float together. Only they keep their distances. */
interface ScrollGroup {
  undersides: Undersides;
  isPinned: boolean;
  /** How far it has moved over the world, which it may do between two slices of the walk. */
  shift(): number;
}

/** What surrounds an element. */
interface Context {
  group: ScrollGroup;
  behind: string | undefined;
  /** The top of the box, the scroller or the page that it is in, in its group. */
  roof: number;
  card?: Rectangle;
  admits: 'anything' | 'logo' | 'nothing';
}

const MOST_VISITED = 4000;
/** A card's own pile hangs this far down into it. */
const HEM = 5;

const ADMITTED_IN: Partial<Record<Role, Context['admits']>> = {
  menu: 'logo',
  field: 'nothing',
  button: 'nothing',
  headline: 'nothing',
};

/** One look over the part of a page that is near the view, from the top of the tree down. */
export class ChoiceWalk {
  /** The elements that were judged, and those among them that have a `data-snow-depth`. */
  readonly seen = new Set<Element>();
  readonly marked: Element[] = [];
  /** Those that are menus or fields, and the SVGs that are left bare as backdrops. */
  readonly keptClear: Element[] = [];
  readonly backdrops: Element[] = [];
  private readonly parts: ChoiceWalkParts;
  private readonly kinship = new Kinship();
  private readonly finds: { element: Element; role: SnowyRole; headroom(): number }[] = [];
  private readonly logos: Appearance[] = [];
  private readonly range = doc.createRange();

  constructor(parts: ChoiceWalkParts) {
    this.parts = parts;
  }

  async run(): Promise<Map<Element, Choice>> {
    const { root, survey, page } = this.parts;
    const group = { undersides: new Undersides(), isPinned: false, shift: () => 0 };
    const canvas = backdropOf(getComputedStyle(doc.documentElement), 'rgb(255, 255, 255)');
    const behind = backdropOf(getComputedStyle(root), canvas);
    await this.visitChildren(root, { group, behind, roof: page[1], admits: 'anything' });

    const candidates = new Map<Element, Choice>();
    for (const { element, role, headroom } of this.finds) {
      await survey.scheduler.yieldIfDue();
      const isFree = role === 'headline' || role === 'scene';
      candidates.set(element, { role, headroom: isFree ? Infinity : Math.floor(headroom()) - CLEARANCE });
    }
    const choices = new Map<Element, Choice>();
    const logo = pickLogo(this.logos, this.kinship);
    if (logo) choices.set(logo.element, { role: 'logo', headroom: Infinity });
    for (const element of candidates.keys()) {
      await survey.scheduler.yieldIfDue();
      for (const [one, own] of withKin(element, this.kinship.of(element), candidates))
        if (!choices.has(one)) choices.set(one, own);
    }
    return choices;
  }

  private async visitChildren(parent: Element, context: Context): Promise<void> {
    const { scheduler, layout } = this.parts.survey;
    const rectangleOf = (child: Element) => layout.toWorld(native(child).getBoundingClientRect());
    for (const child of childrenNear(parent, this.parts.area, rectangleOf)) {
      if (this.seen.size > MOST_VISITED) return;
      if (isText(child)) this.noteText(parent, child, context.group);
      if (!isElement(child) || isGuest(child)) continue;
      await scheduler.yieldIfDue();
      const rectangle = rectangleOf(child);
      if (this.mayShow(child, rectangle)) await this.visit(child, rectangle, context);
    }
  }

  /** Goes by the layout alone, so the rest of a long page has no style read. */
  private mayShow(element: Element, rectangle: Rectangle): boolean {
    const { area, holders } = this.parts;
    const [left, top, right, bottom] = rectangle;
    if (!hasArea(rectangle) || holders.has(element)) return true;
    // Content can run on below its box.
    return overlap(area, [left, top, right, bottom > area[1] ? bottom : top + native(element).scrollHeight]);
  }

  private async visit(element: Element, rectangle: Rectangle, outer: Context): Promise<void> {
    const appearance = appearanceOf(element, rectangle, outer.behind);
    if (!appearance) return;
    const { style } = appearance;
    this.seen.add(element);
    const context = this.contextOf(appearance, outer);
    const { group, admits, card } = context;
    const role = admits === 'anything' ? roleOf(appearance, { page: this.parts.page, card }) : undefined;
    if (admits === 'anything' && role !== 'field') this.kinship.add(appearance);
    if (role === 'menu' || role === 'field') this.keptClear.push(element);
    if (role === 'backdrop') this.backdrops.push(element);
    const top = this.note(appearance, role, context);
    if (isPicture(element)) return;

    const scrolls =
      /auto|scroll/.test(style.overflowY) && native(element).scrollHeight > native(element).clientHeight + 1;
    const roof = appearance.isBox && role !== 'panel' ? top + (role === 'card' ? HEM : 0) : context.roof;
    await this.visitChildren(element, {
      group: scrolls ? this.groupIn(element, style, group) : group,
      roof: scrolls ? 0 : roof,
      behind: backdropOf(style, outer.behind),
      card: role === 'card' ? rectangle : card,
      admits: (role && ADMITTED_IN[role]) ?? admits,
    });
  }

  /** Its parent's, unless it floats or the page's author has left it out. */
  private contextOf({ element, style, rectangle }: Appearance, outer: Context): Context {
    const depth = native(element).getAttribute('data-snow-depth');
    if (depth !== null) this.marked.push(element);
    const admits = depth !== null && parseFloat(depth) === 0 ? 'nothing' : outer.admits;
    if (!/absolute|fixed|sticky/.test(style.position)) return { ...outer, admits };
    const roof = style.position === 'fixed' ? this.parts.survey.layout.viewport[1] - rectangle[1] : -Infinity;
    return { ...outer, admits, roof, group: this.groupIn(element, style, outer.group) };
  }

  /** Notes it as something for snow to lie on, or to stay clear of. Returns its top in its group. */
  private note(appearance: Appearance, role: Role | undefined, { group, roof, admits }: Context): number {
    const { page, survey } = this.parts;
    const {
      element,
      isBox,
      rectangle: [left, top, right, bottom],
    } = appearance;
    const shift = group.shift();
    const place: Rectangle = [left, top - shift, right, bottom - shift];
    if ((isPicture(element) && role !== 'backdrop') || (isBox && role !== 'panel'))
      group.undersides.add(element, place);
    if (role === 'headline' || role === 'card' || role === 'button' || role === 'picture' || role === 'scene') {
      const headroom = () => Math.min(place[1] - roof, group.undersides.headroomOf(element, place));
      this.finds.push({ element, role, headroom });
    }
    const masthead = { page, top: group.isPinned ? survey.layout.viewport[1] : page[1], isInMenu: admits === 'logo' };
    if (admits !== 'nothing' && mayBeLogo(appearance, masthead)) this.logos.push(appearance);
    return place[1];
  }

  private groupIn(element: Element, { position }: CSSStyleDeclaration, outer: ScrollGroup): ScrollGroup {
    return {
      undersides: new Undersides(),
      isPinned: outer.isPinned || /fixed|sticky/.test(position),
      shift: () => this.parts.survey.layout.rectangle(element)[1] - native(element).scrollTop,
    };
  }

  private noteText(parent: Element, node: Text, group: ScrollGroup): void {
    if (!/\S/.test(node.data)) return;
    this.range.selectNodeContents(node);
    const [left, top, right, bottom] = this.parts.survey.layout.toWorld(this.range.getBoundingClientRect());
    group.undersides.add(parent, [left, top, right, bottom - group.shift()]);
  }
}
