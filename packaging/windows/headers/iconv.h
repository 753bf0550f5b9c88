/* Declares the iconv that GLib's source holds for Windows. It is renamed, since GLib links a copy of its own. */
#pragma once

#include <stddef.h>

#define iconv_open libiconv_open
#define iconv_close libiconv_close
#define iconv libiconv

#ifdef __cplusplus
extern "C" {
#endif

typedef void* iconv_t;

iconv_t iconv_open(const char* to, const char* from);
int iconv_close(iconv_t converter);
size_t iconv(iconv_t converter, char** input, size_t* input_left, char** output, size_t* output_left);

#ifdef __cplusplus
}
#endif
