/* Linked into sanitized programs. Once a graphics driver is unloaded, all that its globals held looks leaked,
 * and by a module with no name to suppress it under. So nothing is unloaded. */
int dlclose(void *library);

int dlclose(void *library)
{
    (void)library;
    return 0;
}

/* The sanitizer guesses the size of a library's thread-local block from its address. Now and then it guesses
 * wrong, and the leak check crashes. */
// NOLINTBEGIN(clang-diagnostic-reserved-identifier)
const char *__asan_default_options(void);

const char *__asan_default_options(void)
{
    return "intercept_tls_get_addr=0";
}
// NOLINTEND(clang-diagnostic-reserved-identifier)
