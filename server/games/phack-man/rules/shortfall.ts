/** Why he cannot afford something, if he cannot. */
export function shortfall(
  price: number,
  held: number,
  currency: 'industry' | 'science',
): string | undefined {
  return price > held ? `That costs ${price} ${currency}, and you have ${held}.` : undefined;
}
