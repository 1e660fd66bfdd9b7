#pragma once

#include "labs/episodic/pictures/task_picture.h"

namespace lslab {

TaskPicture car_picture();

}  // namespace lslab
