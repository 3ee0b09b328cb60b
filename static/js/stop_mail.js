// The link in a mail stops it in one click. A program that only fetches the link does not.
document.getElementById("stop").submit();
