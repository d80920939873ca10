const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** Runs in the page. It is alive once the frame that first holds `sign`, which needs the game's data, is drawn. */
export function watchFor(sign) {
  globalThis.alive = new Promise((resolve) => {
    const look = () =>
      document.querySelector(sign) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

/** Each page, the device that it is for, and the sign that it is alive. */
export function pagesOf({ hostToken, masterToken, token, code, screens }) {
  return {
    join: { path: `/join#${code}`, device: PHONE, sign: '.seat-tile' },
    bridge: { path: `/bridge#${token}`, device: PHONE, sign: '.chart-marker' },
    console: { path: `/master#${masterToken}`, device: LAPTOP, sign: '.chart-marker' },
    host: { path: `/host#${hostToken}`, device: LAPTOP, sign: '.scenario' },
    desk: { path: `/desk#${masterToken}`, device: LAPTOP, sign: '.desk-neutral' },
    screen: { path: `/screen#${screens.corridor}`, device: LAPTOP, sign: '.headline' },
    debrief: { path: `/debrief#${masterToken}`, device: LAPTOP, sign: '.chart-marker' },
    editor: { path: `/editor#${hostToken}`, device: LAPTOP, sign: '.chart-grid' },
  };
}
