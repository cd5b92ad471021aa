import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createVisitor } from './visitor.ts';

/** The password that a portal generated for itself. */
export function adminPassword({ dataDir }) {
  return readFileSync(join(dataDir, 'admin-password'), 'utf8').trim();
}

/** A visitor with the admin's cookie. Sign in again after a restart. */
export async function signedInAdmin(portal, password = adminPassword(portal)) {
  const admin = createVisitor(portal.origin);
  await admin.submit('/admin/login', { password });
  return admin;
}

/** Pass as headers to ask as a script does. */
export function basicAuth(password) {
  return { authorization: `Basic ${Buffer.from(`admin:${password}`).toString('base64')}` };
}

/** The entries on a page of the audit log, without their times. */
export async function logOf(admin, path = '/admin/log') {
  const { $ } = await admin.get(path);
  return $('.audit li > div')
    .toArray()
    .map((entry) => $(entry).text().replace(/\s+/g, ' ').trim());
}
