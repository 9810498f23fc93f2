/** Offers the browser's time zone to an account that has chosen none. */

const field = document.querySelector('select[name="time_zone"]');
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

if (field?.value === "" && [...field.options].some(({ value }) => value === timeZone)) {
  field.value = timeZone;
}
