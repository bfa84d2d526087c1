#pragma once

// What tests use. Link butai::testing.

#include "butai/testing/rehearsal.hpp"
