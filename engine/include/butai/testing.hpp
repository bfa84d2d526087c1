#pragma once

// What tests use. Link butai::testing.

#include "butai/testing/printing.hpp"
#include "butai/testing/rehearsal.hpp"
