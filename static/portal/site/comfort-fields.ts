import { type Comfort, resetComfort, setComfort, watchComfort } from '../comfort/settings.ts';

/** Ties each checkbox or slider with a `data-comfort` to the setting that it names. */
export function enableComfortFields(): void {
  const fields = document.querySelectorAll<HTMLInputElement>('input[data-comfort]');
  for (const field of fields) {
    const name = field.dataset.comfort as keyof Comfort;
    const isSlider = field.type === 'range';
    field.addEventListener('input', () => {
      setComfort({ [name]: isSlider ? field.valueAsNumber / 100 : field.checked });
    });
    watchComfort((settings) => {
      if (isSlider) field.valueAsNumber = Math.round(Number(settings[name]) * 100);
      else field.checked = settings[name] === true;
    });
  }
  document.querySelector('[data-resets-comfort]')?.addEventListener('click', resetComfort);
}
