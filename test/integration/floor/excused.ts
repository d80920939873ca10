/**
 * What the built pages may hold though some browser of the floor lacks it, by MDN's keys, each with its reason. Add a
 * key only once you have seen that the pages play without it. Otherwise do without, or raise the floor.
 */
const REASONS: Record<string, string[]> = {
  'start/stand-ins.ts supplies it': [
    'api.AbortSignal.timeout_static',
    'javascript.builtins.Array.toReversed',
    'javascript.builtins.Array.toSorted',
    'javascript.builtins.Array.toSpliced',
    'javascript.builtins.Array.with',
  ],
  'our code first asks whether it is there': [
    'api.Document.exitFullscreen',
    'api.Document.fullscreenElement',
    'api.Document.fullscreenEnabled',
    'api.Element.requestFullscreen',
    'api.Navigator.audioSession',
    'api.Navigator.vibrate',
    'api.Navigator.wakeLock',
    'css.properties.animation-timeline',
    'css.types.timeline-range-name.scroll',
  ],
  'a library first asks whether it is there, or never comes to it': [
    'api.Document.startViewTransition',
    'api.Element.checkVisibility',
    'api.Navigator.connection',
    'api.URL.canParse_static',
    'api.WebTransport',
    'api.Window.navigation',
    'api.Window.setImmediate',
    'javascript.builtins.Error.captureStackTrace',
    'javascript.builtins.Intl.Locale.getTextInfo',
    'javascript.builtins.Symbol.dispose',
    'javascript.builtins.Uint8Array.toBase64',
  ],
  'a method of ours, or of a library, has the same name': [
    'api.EventTarget.when',
    'api.MediaSource.handle',
    'api.RTCIceCandidate.address',
    'javascript.builtins.Intl.Locale.variants',
    'javascript.builtins.Iterator.take',
    'javascript.builtins.RegExp.escape',
    'javascript.builtins.SharedArrayBuffer.grow',
  ],
  'it is for a mouse, or for one engine': [
    'css.properties.-webkit-tap-highlight-color',
    'css.properties.-webkit-touch-callout',
    'css.properties.cursor.*',
    'css.properties.resize',
    'css.properties.resize.*',
    'css.selectors.-moz-range-thumb',
    'css.selectors.-webkit-slider-thumb',
    'css.selectors.selection',
  ],
  'a page is only plainer without it': [
    'css.properties.align-content.*',
    'css.properties.container-type',
    'css.properties.container-type.size',
    'css.properties.field-sizing',
    'css.properties.field-sizing.content',
    'css.properties.grid-template-rows.subgrid',
    'css.properties.overscroll-behavior',
    'css.properties.overscroll-behavior.contain',
    'css.properties.place-content.start',
    'css.properties.scrollbar-color',
    'css.properties.scrollbar-width',
    'css.properties.scrollbar-width.thin',
    'css.properties.text-wrap',
    'css.properties.text-wrap.balance',
    'css.types.length.container_query_length_units',
  ],
};

export const EXCUSED = Object.values(REASONS).flat();

export function excuses(excuse: string, key: string) {
  return excuse.endsWith('.*') ? key.startsWith(excuse.slice(0, -1)) : key === excuse;
}
