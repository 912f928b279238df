/** Whether the player has asked the browser to save data. Nothing is then fetched ahead of need. */
export const savesData = () =>
  /** @type {{ connection?: { saveData?: boolean } }} */ (navigator).connection?.saveData === true;
