import { forbid, strict } from './strict.ts';

export type Item = Electron.MenuItemConstructorOptions;

const MAC_ROLES = ['services', 'hide', 'hideOthers', 'unhide', 'front', 'zoom', 'window'];
const ACCELERATOR = /^((CmdOrCtrl|Cmd|Ctrl|Alt|Shift)\+)*([A-Z0-9,./[\]]|F\d{1,2}|Left|Right|Up|Down)$/;

export const flatten = (items: readonly Item[]): Item[] =>
  items.flatMap((item) => [item, ...(Array.isArray(item.submenu) ? flatten(item.submenu) : [])]);

function check(template: Item[]): void {
  const isMac = process.platform === 'darwin';
  const taken = new Set<string>();
  for (const { label, role, type, accelerator, click } of flatten(template)) {
    forbid(!label && !role && type !== 'separator', 'an item with no label, role or type');
    forbid(role && click, 'a click that the role would override');
    forbid(role && !isMac && MAC_ROLES.includes(role), `the role ${role} off macOS`);
    if (accelerator === undefined) continue;
    forbid(!ACCELERATOR.test(accelerator) || taken.has(accelerator), `the accelerator ${accelerator}`);
    forbid(!isMac && accelerator.includes('Cmd+'), 'Cmd off macOS');
    taken.add(accelerator);
  }
}

export class Menus {
  application: Item[] = [];
  readonly popups: Item[][] = [];
  readonly #templates = new WeakMap<Electron.Menu, Item[]>();

  readonly api = strict<typeof Electron.Menu>('Menu', {
    buildFromTemplate: (items) => {
      const template = items as Item[];
      check(template);
      const menu = strict<Electron.Menu>('menu', { popup: () => void this.popups.push(template) });
      this.#templates.set(menu, template);
      return menu;
    },
    setApplicationMenu: (menu) => (this.application = (menu && this.#templates.get(menu)) ?? []),
  });

  click(label: string): void {
    const item = flatten(this.application).find((each) => each.label === label);
    if (!item?.click) throw new Error(`The menu has nothing to click called ${label}`);
    (item.click as () => void)();
  }
}
