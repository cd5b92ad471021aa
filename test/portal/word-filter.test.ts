import { expect, test } from 'vitest';
import { requirePolite, rudeWordIn } from '../../server/platform/word-filter.ts';
import { guestName } from '../../server/portal/players/players.ts';

const list = (text) => text.split(/,\s+/);

test('rude words are found, however they are disguised', () => {
  const rude =
    list(`fuck, FUUUCK, f u c k, f.u.c.k, f-u-c-k off, fu ck, Fu Ck, f*ck, ｆｕｃｋ, fück,
    fu\u200bck, fuсk, 𝐟𝐮𝐜𝐤, xXfuckXx, motherfucker, sh1t, $hit, sh!t, s h i t, sh it, S_H_I_T, sHiT,
    shitty, bullshit, shithead, a$$, a s s, asshole, BigAss, b1tch, b i t c h, dickhead, big_dick,
    Penis69, p e n i s, p3nis, c u n t, you cunt!, tits!, wanker, n1gger, sexy, kys, w t f, Pornstar,
    cocksucker, dumbass, asshat, phuck, u r a s h i t`);
  expect(rude.filter((text) => !rudeWordIn(text))).toEqual([]);
});

test('real names, places and ordinary talk are let through', () => {
  const clean = list(`Scunthorpe, Penistone, Dickens, Cummings, Sussex, Assam, Cassandra, Fukuda,
    Dikshit, dikshit, FUKUDA, Essex, Middlesex, Clitheroe, Lightwater, Cockermouth, Cockburn, Hancock,
    Hitchcock, Dickinson, Dickson, Dick Van Dyke, Sexton, Titus, Assad, Assange, Hassan, Analise,
    Anusha, Yamashita, Harshit, Kshitij, Shital, Fukushima, Fu Ying, Phuc, Pornchai, Siriporn,
    Pissarro, Arsenal, Arsène, Nigel, Nigeria, Montenegro, Pakistan, Japan, Cumbria, Wankel, Ana L,
    Fagan, Hooker, cumin, Semenov, Draper, 李明, محمد, my pen is blue, it's hit or miss, class 4, I got 455 points,
    who're you, a bit chilly, push it, grapes, a cocktail, The Sperm Whale, J R R Tolkien`);
  expect(clean.filter((text) => rudeWordIn(text))).toEqual([]);
});

test('generated names are never refused', () => {
  expect(Array.from({ length: 300 }, guestName).filter(rudeWordIn)).toEqual([]);
});

test('some words are fit for a message but not for a name', () => {
  expect(() => requirePolite('Hitler', 'name')).toThrow('Please try another');
  expect(() => requirePolite('When did Hitler die?', 'message')).not.toThrow();
  expect(() => requirePolite('Nazia', 'name')).not.toThrow();
});
