/** Plain WebDriver tells of no errors and runs nothing before a page's scripts, so the portal does. */
import { subscribe, unsubscribe } from 'node:diagnostics_channel';

const PATH = '/note-errors.js';

/** Runs in the page. The notes outlast it, so that none is lost when a link is followed. */
function noteErrors() {
  const note = (error) => {
    sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? '[]'), error]);
  };
  addEventListener('error', ({ message, filename }) => note(`${message} in ${filename}`));
  addEventListener('unhandledrejection', ({ reason }) => note(`Unhandled ${reason}`));
  addEventListener('securitypolicyviolation', (event) => note(`Broke ${event.violatedDirective}`));
}

/** Runs in the page. Gives what has been noted since the last call. */
export function takeErrors() {
  const errors = JSON.parse(sessionStorage.errors ?? '[]');
  sessionStorage.removeItem('errors');
  return errors;
}

function addScript({ fastify }) {
  fastify.get(PATH, (_, reply) => reply.type('text/javascript').send(`(${noteErrors})()`));
  fastify.addHook('onSend', async (_request, _reply, body) =>
    typeof body === 'string' ? body.replace('<head>', `$&<script src="${PATH}"></script>`) : body,
  );
}

/** The pages of every portal note their errors, until the function that this returns is called. */
export function noteErrorsInPages() {
  subscribe('fastify.initialization', addScript);
  return () => unsubscribe('fastify.initialization', addScript);
}
