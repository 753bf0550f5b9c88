/* GLib cannot be built without a libintl, but its own messages are never shown. This one translates nothing. */
#pragma once

#define LC_MESSAGES 1729 /* as in GNU libintl */

#define INTL_RETURNS(argument) static inline __attribute__((format_arg(argument))) char*

INTL_RETURNS(1) gettext(const char* text) { return (char*)text; }
INTL_RETURNS(2) dgettext(const char* domain, const char* text) { return (char*)text; }
INTL_RETURNS(2) dcgettext(const char* domain, const char* text, int category) { return (char*)text; }
INTL_RETURNS(1) ngettext(const char* one, const char* many, unsigned long n) { return (char*)(n == 1 ? one : many); }
INTL_RETURNS(2) dngettext(const char* domain, const char* one, const char* many, unsigned long n) {
    return ngettext(one, many, n);
}
static inline char* textdomain(const char* domain) { return (char*)"messages"; }
static inline char* bindtextdomain(const char* domain, const char* folder) { return (char*)folder; }
static inline char* bind_textdomain_codeset(const char* domain, const char* codeset) { return (char*)codeset; }
