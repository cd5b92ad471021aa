interface RequestDetail {
  ctx: { request: { body: URLSearchParams }; response: { status: number } };
}

/** Takes out only what was sent, so a refused message stays, and so does the start of the next. */
export function clearChatWhenSent(): void {
  document.addEventListener('htmx:after:request', (event) => {
    const { request, response } = (event as CustomEvent<RequestDetail>).detail.ctx;
    const field = document.querySelector<HTMLInputElement>('#chat-form input');
    if (!field || event.target !== field.form || response.status !== 200) return;
    const sent = request.body.get(field.name) ?? '';
    if (field.value.startsWith(sent)) field.value = field.value.slice(sent.length);
  });
}
