// What HTML and ARIA say that an element is, as selectors.

export const FIELDS =
  'input:not([type=button],[type=submit],[type=reset],[type=image],[type=hidden]),select,textarea,progress,meter,' +
  '[contenteditable]:not([contenteditable=false]),[role=textbox],[role=searchbox],[role=combobox],[role=slider]';
export const MENUS = 'nav,menu,[role=navigation],[role^=menu],[role=listbox],[role=tablist],[role=tree],[role=tooltip]';
export const DIALOGS = 'dialog,[role=dialog],[role=alertdialog],[popover]';
