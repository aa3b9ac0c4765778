/**
 * What Python and the browser exchange. `workspace.py` is the other side.
 *
 * @typedef {[string, Record<string, string>, ...any[]]} Tree tag, attributes, children
 * @typedef {{op: string} & Record<string, unknown>} Edit
 * @typedef {[number, number]} Pair
 * @typedef {[left: number, right: number, bottom: number, top: number]} Box
 *
 * @typedef {object} Saved
 * @property {number} through the last edit that it includes
 * @property {string | null} link of the user's own scene
 * @property {string | null} address the link, or what stands for one that is too long
 * @property {Record<string, string>} work links, for the places whose work has just changed
 * @property {string | null} deck its file, if it has just changed
 *
 * @typedef {object} Desk
 * @property {number} [width]
 * @property {number} [height]
 * @property {string} tool
 * @property {number} label
 * @property {number} selected
 * @property {number} hovered
 * @property {string} place on the lessons page
 * @property {number} phase how much the presenter view reveals, or -1 outside it
 * @property {Record<string, string>} fields
 *
 * @typedef {object} Grip something on the board, other than a point, that can be dragged
 * @property {Pair} at
 * @property {string} field takes the new position
 * @property {Record<string, string>} fields are set along with it
 *
 * @typedef {{color: string, width: number, dash?: string}} Stroke
 * @typedef {{symbol: string, size: number | number[], color: string, line: Stroke}} Marker
 *
 * @typedef {object} Trace
 * @property {string} name
 * @property {(number | null)[]} x
 * @property {(number | null)[]} y
 * @property {number} opacity
 * @property {Stroke} [line]
 * @property {Marker} [marker]
 * @property {string} [fillcolor]
 * @property {{shape: string}} [fillpattern]
 *
 * @typedef {{data: Trace[], layout: Record<string, any>}} Figure
 *
 * @typedef {object} Frame
 * @property {number} version of the request that it answers
 * @property {string} scene differs whenever the solution on show does
 * @property {Saved | null} saved
 * @property {string} place
 * @property {Record<string, string> | null} query that opens the place
 * @property {string} tool the one in hand, or else one that the page offers
 * @property {Tree} tree
 * @property {Figure} figure
 * @property {Grip[]} grips
 * @property {[number, number, number][]} points
 * @property {boolean} everyClass whether the points are all the classes, or one machine's two
 * @property {number[]} labels the classes that the number keys pick
 * @property {Pair | null} snap
 *
 * @typedef {object} Reply
 * @property {string} workspace
 * @property {number} acknowledged
 * @property {number | null} answers
 * @property {Saved | null} saved
 * @property {Frame | null} frame
 * @property {boolean} awaitsKept whether the address stands for a scene that this tab keeps
 * @property {string} routes
 * @property {number} commitDelayMs
 */

/**
 * @param {BufferSource} bytes
 * @returns {any}
 */
export function unpacked(bytes) {
  return JSON.parse(new TextDecoder().decode(bytes));
}
