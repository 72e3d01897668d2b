#pragma once

#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_GE 0
#define XML_POOR_ENTROPY 1 /* it reads only the page's own fonts.conf */
