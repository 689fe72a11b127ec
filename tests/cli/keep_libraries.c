/* Linked into sanitized programs. Once a graphics driver is unloaded, all that its globals held looks leaked,
 * and by a module with no name to suppress it under. So nothing is unloaded. */
int dlclose(void *library);

int dlclose(void *library)
{
    (void)library;
    return 0;
}
