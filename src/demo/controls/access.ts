/** Tweakpane shows its labels but does not tie them to their inputs. This gives each its name, role and value. */
export function describeControls(pane: HTMLElement): void {
  const set = (element: Element, name: string, value: string) => {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  };

  for (const row of pane.querySelectorAll('.tp-lblv')) {
    const label = row.querySelector('.tp-lblv_l')?.textContent;
    if (!label) continue;
    for (const control of row.querySelectorAll('input, select, button, [tabindex]')) set(control, 'aria-label', label);
    const box = row.querySelector<HTMLElement>('[type=checkbox]');
    if (box) (row.firstElementChild as HTMLElement).onclick ??= () => box.click();
    const graph = row.querySelector('.tp-grlv');
    if (graph) {
      set(graph, 'role', 'img');
      set(graph, 'aria-label', `Graph of ${label}`);
    }
    const track = row.querySelector('.tp-sldv_t');
    if (track) {
      set(track, 'role', 'slider');
      set(track, 'aria-valuenow', row.querySelector('input')?.value ?? '');
      set(track, 'aria-valuemin', (row as HTMLElement).dataset.min ?? '');
      set(track, 'aria-valuemax', (row as HTMLElement).dataset.max ?? '');
    }
  }

  for (const folder of pane.querySelectorAll('.tp-fldv')) {
    const isOpen = folder.classList.contains('tp-fldv-expanded');
    set(folder.children[0], 'aria-expanded', `${isOpen}`);
  }
}
